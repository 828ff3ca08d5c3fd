//go:build !windows

package cli

import "context"

// attachTerminal has work to do only on Windows.
func attachTerminal(context.Context, context.CancelFunc) {}
