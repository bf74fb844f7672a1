"""The parts that screens are made of. Data comes down to them, and messages go up."""
