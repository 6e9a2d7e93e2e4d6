tiltlab check 13460 --inject no-collision --case out/findings/13460/4d881450c30a.in
