// Package doctor tests this machine's display, sound and saves, and reports them as probe findings.
package doctor

import (
	"context"
	"fmt"
	"log/slog"
	"os/exec"
	"strings"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/net/probe"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

// DeviceTimeout is long enough for a graphics driver's first start.
const DeviceTimeout = 8 * time.Second

// CheckDisplay runs a child that opens a window.
func CheckDisplay(child *exec.Cmd) probe.Finding {
	if !probeSucceeds(child) {
		return newFinding("display", probe.Warning, "no-display", "No window can be opened.",
			"Play from a desktop, with a graphics driver. A server and --headless need neither. --verbose says more.")
	}
	return newFinding("display", probe.OK, probe.Works, "A window opens.", "")
}

// CheckSound runs a child that opens the sound device.
func CheckSound(child *exec.Cmd) probe.Finding {
	if !probeSucceeds(child) {
		return newFinding("sound", probe.Warning, "no-sound", "No sound device answers, so the game is silent.",
			"Connect one before you start the game. --verbose says more.")
	}
	return newFinding("sound", probe.OK, probe.Works, "A sound device answers.", "")
}

// probeSucceeds sends a driver's output to the debug log, since it is meant for programmers.
func probeSucceeds(child *exec.Cmd) bool {
	output, err := child.CombinedOutput()
	if err != nil {
		slog.Debug("a device failed", "test", child.Args[1], "cause", err, "said", strings.TrimSpace(string(output)))
	}
	return err == nil
}

// CheckSaves changes no save, so it works while a game is running.
func CheckSaves(ctx context.Context, folder save.Folder) probe.Finding {
	found := func(verdict probe.Verdict, cause probe.Cause, meaning, advice string) probe.Finding {
		finding := newFinding("saves", verdict, cause, meaning, advice)
		finding.Target = string(folder)
		return finding
	}
	if err := folder.CheckWritable(); err != nil {
		return found(probe.Failed, "not-writable", fmt.Sprintf("Nothing can be saved there (%s).", store.ShortCause(err)),
			"Free some space, fix the folder's permissions, or name another with --home.")
	}
	summary, err := folder.ReadPlayerSummary(ctx, 1)
	if err != nil {
		return found(probe.Failed, "not-readable", i18n.EnglishError(err)+".", "Update the game if a newer one wrote it, or import an exported profile.")
	}
	if summary.Notice != "" {
		return found(probe.Warning, "damaged", summary.Notice, "Start the game to restore it.")
	}
	if problems, consequence := folder.SettingsFile().Check(); problems != "" {
		return found(probe.Warning, "bad-setting", "settings.toml has a mistake: "+problems+".", consequence)
	}
	return found(probe.OK, probe.Works, "Progress and settings can be read and saved.", "")
}

// newFinding takes English text, since only the command line shows these findings.
func newFinding(check probe.Check, verdict probe.Verdict, cause probe.Cause, meaning, advice string) probe.Finding {
	const verbatim = "common.verbatim"
	return probe.Finding{Check: check, Verdict: verdict, Cause: cause, Meaning: msg.New(verbatim, meaning), Advice: msg.New(verbatim, advice)}
}
