package cli

import (
	"context"
	"os"
	"os/exec"

	"altair/render/sound"
	"altair/ui"
)

// soundProbeCommand is the child process in which the game tries the sound device.
type soundProbeCommand struct{}

func (soundProbeCommand) Run() error { return sound.ProbeDevice() }

// displayProbeCommand is the one in which the doctor tries the display.
type displayProbeCommand struct{}

func (displayProbeCommand) Run() error { return ui.ProbeDisplay() }

func newChildCmd(ctx context.Context, command string) *exec.Cmd {
	self, _ := os.Executable() // without it the child cannot start, which counts as no device
	return exec.CommandContext(ctx, self, command)
}
