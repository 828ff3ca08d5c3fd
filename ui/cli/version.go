package cli

import (
	"runtime/debug"

	"altair/net/link"
	"altair/ui/cli/internal/output"
)

// version also names the release packages: build/release reads it here, and refuses a tag that differs.
const version = "0.2.0"

type versionCommand struct{}

func (versionCommand) Run(out *output.Printer) error {
	return out.Print(output.NewVersion(version, buildCommit(), link.Protocol))
}

// buildCommit is known only to a build made in a Git checkout.
func buildCommit() string {
	if info, stamped := debug.ReadBuildInfo(); stamped {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return "unknown"
}
