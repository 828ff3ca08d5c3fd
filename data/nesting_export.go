package data

// CheckNesting refuses a TOML text that would stall the parser or overflow its stack.
func CheckNesting(text string) error { return checkNesting(text) }
