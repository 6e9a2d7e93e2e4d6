tiltlab check 5427 --inject enters-igniting --case out/findings/5427/135b5de0a04c.in
