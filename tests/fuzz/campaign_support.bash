# shellcheck shell=bash
# What the tests of campaigns share.

campaign() {
    run "-$1" "$ROOT/scripts/campaign" "${@:2}"
}

teardown() {
    [[ ! -e sshd.pid ]] || kill "$(<sshd.pid)"
}

start_sshd() {
    ssh-keygen -q -N '' -t ed25519 -f host_key
    ssh-keygen -q -N '' -t ed25519 -f user_key
    ((EUID != 0)) || mkdir -p /run/sshd
    for _ in {1..20}; do
        port=$((20000 + RANDOM % 10000))
        /usr/sbin/sshd -f /dev/null -h "$PWD/host_key" -E "$PWD/sshd.log" -o "ListenAddress=127.0.0.1:$port" -o "PidFile=$PWD/sshd.pid" \
            -o "AuthorizedKeysFile=$PWD/user_key.pub" -o StrictModes=no -o UsePAM=yes -o PasswordAuthentication=no \
            -o KbdInteractiveAuthentication=no 3>&-
        eventually grep -qE "Server listening|Cannot bind" sshd.log
        grep -q "Server listening" sshd.log && break
        rm sshd.log
    done
    eventually test -s sshd.pid
    printf '%s\n' "Port $port" "IdentityFile $PWD/user_key" "IdentitiesOnly yes" "UserKnownHostsFile $PWD/known_hosts" \
        "StrictHostKeyChecking accept-new" "BatchMode yes" "LogLevel ERROR" >ssh_config
}
