//go:build !linux && !cgo

package mic

import "context"

const notBuiltIn recordError = "this build has no microphone: it was made without cgo"

// Devices says why there are none.
func Devices() ([]Device, error) { return nil, notBuiltIn }

func record(context.Context, string, int, func([]int16)) error { return notBuiltIn }
