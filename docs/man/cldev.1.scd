cldev(1)
