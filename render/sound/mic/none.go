//go:build !linux && !cgo

package mic

import "context"

// Devices always fails in this build.
func Devices() ([]Device, error) { return nil, ErrNotBuiltIn }

func record(context.Context, string, int, func([]int16)) error { return ErrNotBuiltIn }
