package cli

import (
	"altair/render/sound"
)

// probeCommand is the child process in which the game tries the sound device.
type probeCommand struct{}

func (probeCommand) Run() error { return sound.Probe() }
