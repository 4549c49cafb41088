"""All that can be done to an evening, by who may do it. Hand one to `Evening.apply`."""
