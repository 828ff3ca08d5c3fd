package architecture

import (
	"slices"
	"testing"
)

const (
	ebitengine = "github.com/hajimehoshi/ebiten"
	oto        = "github.com/ebitengine/oto"
)

// forbidden lists what the packages under a folder may not import, even indirectly.
var forbidden = map[string][]string{
	"data":   {"altair/assets", "altair/game", "altair/net", "altair/render", "altair/ui", ebitengine, oto},
	"assets": {"altair/data", "altair/game", "altair/net", "altair/render", "altair/ui", ebitengine, oto},
	"game":   {"altair/assets", "altair/net", "altair/render", "altair/ui", ebitengine, oto},
	"net":    {"altair/assets", "altair/render", "altair/ui", ebitengine, oto},
	"render": {"altair/net", "altair/ui"},

	"ui/internal/client": {"altair/render", "altair/ui/internal/menu", ebitengine, oto},
	"ui/internal/save":   {"altair/render", "altair/net/rtc", "altair/ui/internal/input", "altair/ui/internal/client", ebitengine},
	"ui/internal/config": {"altair/render", "altair/net/rtc", "altair/ui/internal/input", "altair/ui/internal/save", ebitengine},
	"ui/internal/widget": {"altair/ui/internal/client", "altair/ui/internal/hud", "altair/ui/internal/screen"},
	"ui/internal/hud":    {"altair/ui/internal/client", "altair/ui/internal/screen"},

	"ui/internal/menu":        {"altair/ui/internal/client", "altair/ui/internal/screen"},
	"ui/internal/lobbyoption": {"altair/ui/internal/client", "altair/ui/internal/screen"},
	"ui/internal/backdrop":    {"altair/ui/internal/client", "altair/ui/internal/screen"},
	"ui/internal/devices":     {"altair/ui/internal/screen"},
}

func TestImportsRunOneWay(t *testing.T) {
	for folder, trees := range forbidden {
		for _, p := range packagesUnder(t, folder) {
			for _, tree := range trees {
				if i := slices.IndexFunc(p.deps, func(dep string) bool { return isUnder(dep, tree) }); i >= 0 {
					t.Errorf("%s may not depend on %s", p.path, p.deps[i])
				}
			}
		}
	}
}
