//go:build !windows

package sound

// checkDeviceExists has work to do only on Windows.
func checkDeviceExists() error { return nil }
