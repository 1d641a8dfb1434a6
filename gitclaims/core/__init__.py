"""Pure logic: no git, files, network, clock or printing."""
