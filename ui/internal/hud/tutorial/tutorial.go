package tutorial

import (
	"log/slog"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// hintTimeout is how long an ignored hint stays, before it is postponed until the next run.
	hintTimeout = 20 * fixed.Second
	// completedDuration is how long a completed hint stays, with a check mark, so that a quick player can still read it.
	completedDuration = 2 * fixed.Second
)

// Store keeps the names of the hints that a player has completed, from one launch to the next.
type Store interface {
	HintCompleted(name string) bool
	CompleteHint(name string)
}

// Tutorial shows the hints of one run. With no Store it shows none.
type Tutorial struct {
	Store Store

	progress       [len(hints)]progress
	current        *hint
	banner         widget.Banner
	completedTimer fixed.Ticks
}

type progress struct {
	shownTicks     fixed.Ticks
	performedTicks int
}

// Banner is the hint to show. It has no text if there is none.
func (t *Tutorial) Banner() widget.Banner { return t.banner }

// Update checks which hints were performed, and chooses the next.
func (t *Tutorial) Update(c *Context) {
	if t.Store == nil {
		return
	}
	t.completedTimer = max(t.completedTimer-max(c.Elapsed, 1), 0)
	t.updateProgress(c)
	next := t.nextHint(c)
	if t.completedTimer > 0 && !c.Busy && (next == nil || !next.urgent) {
		return
	}
	if next != nil && next != t.current {
		slog.Debug("tutorial hint", "name", next.name)
	}
	t.current, t.banner, t.completedTimer = next, widget.Banner{}, 0
	if next != nil {
		t.banner = next.banner(c)
	}
}

// updateProgress counts a hint as performed only once it has been shown, so that none is completed unseen.
func (t *Tutorial) updateProgress(c *Context) {
	for i := range hints {
		h, p, required := &hints[i], &t.progress[i], max(hints[i].requiredTicks, 1)
		if p.shownTicks > 0 && p.performedTicks < required && h.performed(c) {
			if p.performedTicks++; p.performedTicks == required {
				t.completeHint(c, h)
			}
		}
		if h == t.current && !c.World.IsPaused() {
			p.shownTicks += max(c.Elapsed, 1)
		} else if h == t.current {
			p.shownTicks = max(p.shownTicks, 1)
		}
	}
}

func (t *Tutorial) completeHint(c *Context, h *hint) {
	t.Store.CompleteHint(h.savedName(c))
	if h == t.current {
		t.current, t.completedTimer = nil, completedDuration
		t.banner.Glyph, t.banner.Color = "glyph/check", canvas.Good
	}
}

func (t *Tutorial) nextHint(c *Context) *hint {
	if !c.Hero.Alive() {
		return nil
	}
	for i := range hints {
		h := &hints[i]
		waits := !h.urgent && (c.Busy || t.progress[i].shownTicks >= hintTimeout)
		// A hint that is not urgent stays once shown, so that it does not blink as gems come and go.
		started := !h.urgent && h == t.current
		if !waits && (started || h.isRelevant == nil || h.isRelevant(c)) && !t.Store.HintCompleted(h.savedName(c)) {
			return h
		}
	}
	return nil
}
