//go:build !windows

package cli

import (
	"context"
	"syscall"
)

const errPipeClosed = syscall.EPIPE

// attachTerminal has work to do only on Windows.
func attachTerminal(context.Context, context.CancelFunc) {}
