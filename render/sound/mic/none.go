//go:build !linux && !cgo

package mic

import "context"

var errNotBuiltIn = recordError{"mic.not_built_in", "this build has no microphone: it was made without cgo"}

// Devices always fails in this build.
func Devices() ([]Device, error) { return nil, errNotBuiltIn }

func record(context.Context, string, int, func([]int16)) error { return errNotBuiltIn }
