cldev(3)
