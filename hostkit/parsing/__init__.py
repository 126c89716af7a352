"""From the cells of the input tabs to rows, with a located problem for each cell that cannot be read."""
