package cli

import (
	"context"
	"slices"
	"sync"

	"altair/net/probe"
	"altair/ui/cli/internal/doctor"
	"altair/ui/cli/internal/output"
	"altair/ui/internal/client"
	"altair/ui/internal/save"
)

type doctorCommand struct {
	serviceFlags `group:"Network"`
}

// Run fails only for what stops play or loses progress. A server needs no display or sound.
func (c *doctorCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder) error {
	devices, cancel := context.WithTimeout(ctx, doctor.DeviceTimeout)
	defer cancel()
	var display, sound, saves probe.Finding
	var tests sync.WaitGroup
	tests.Go(func() { display = doctor.CheckDisplay(newChildCmd(devices, "probe-display")) })
	tests.Go(func() { sound = doctor.CheckSound(newChildCmd(devices, "probe-sound")) })
	tests.Go(func() { saves = doctor.CheckSaves(ctx, folder) })
	network := probe.Run(ctx, client.EffectiveServices(c.services(), folder.SettingsFile().Load()), func(probe.Findings) {})
	tests.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}

	findings := slices.Concat(probe.Findings{display, sound, saves}, network)
	for _, finding := range findings {
		if err := out.Print(output.NewFinding(finding)); err != nil {
			return err
		}
	}
	switch worst, hasProblem := findings.Worst(); {
	case worst.Verdict == probe.Failed:
		return output.NewFinding(worst).Err()
	case hasProblem:
		return out.PrintText("\nNothing failed. If something does not work, start with the warnings.")
	}
	return out.PrintText("\nAll is well. If a join still fails, ask your friend to run this too.")
}
