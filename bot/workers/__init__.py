"""Work that no request waits for, and the means to keep any loop going."""
