package live

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"altair/data/fixed"
	"altair/net/link"
)

// reportDesync writes down a mismatch that has been mended. Each replaces the last, so that a bad
// evening cannot fill a disk.
func (g *Game) reportDesync(tick fixed.Ticks, difference string) {
	slog.Warn("mended a checksum mismatch", "tick", int32(tick), "field", difference)
	if g.options.ReportDir == "" {
		return
	}
	report := fmt.Sprintf("Protocol %d, tick %d.\nThe first field that differs, here and at the host (there):\n%s\n", link.Protocol, int32(tick), difference)
	err := os.MkdirAll(g.options.ReportDir, 0o700)
	if err == nil {
		err = os.WriteFile(filepath.Join(g.options.ReportDir, "desync.txt"), []byte(report), 0o600)
	}
	if err != nil {
		slog.Warn("could not write the desync report", "error", err)
	}
}
