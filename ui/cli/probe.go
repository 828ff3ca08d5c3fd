package cli

import (
	"os"
	"os/exec"

	"altair/render/sound"
)

// probeCommand is the child process in which the game tries the sound device.
type probeCommand struct{}

func (probeCommand) Run() error { return sound.Probe() }

func soundProbe() *exec.Cmd {
	self, _ := os.Executable() // without it the probe cannot start, and the game plays silent
	return exec.Command(self, "probe-sound")
}
