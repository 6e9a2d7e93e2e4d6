#!/bin/sh
# Gives a validator the exit statuses that Kattis wants: 42 for a legal input, and 43 for any other.
"$(dirname "$0")/start"
case $? in
0 | 42) exit 42 ;;
*) exit 43 ;;
esac
