tiltlab stress 13460 late.py --case out/findings/13460/76a29e8f95a1.in
