package tutorial

import (
	"log/slog"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// hintTimeout is how long a lesson stands unheeded before it gives way, until the next run.
	hintTimeout = 20 * fixed.Second
	// completedDuration is how long a lesson stays, ticked, once it is done. A quick player reads it then.
	completedDuration = 2 * fixed.Second
)

// Store keeps the names of the lessons that a player has done, from one launch to the next.
type Store interface {
	HintCompleted(name string) bool
	CompleteHint(name string)
}

// Tutorial gives the lessons of one run. With no Record it gives none.
type Tutorial struct {
	Store Store

	progress       [len(hints)]progress
	current        *hint
	banner         widget.Banner
	completedTimer fixed.Ticks // left
}

type progress struct {
	shownTicks     fixed.Ticks
	performedTicks int
}

// Banner is the lesson to show. It has no text if there is none.
func (t *Tutorial) Banner() widget.Banner { return t.banner }

// Update marks the lesson that was showing, and chooses the next.
func (t *Tutorial) Update(c *Context) {
	if t.Store == nil {
		return
	}
	t.completedTimer.CountDown()
	t.updateProgress(c)
	next := t.nextHint(c)
	if t.completedTimer > 0 && !c.Busy && (next == nil || !next.urgent) {
		return
	}
	if next != nil && next != t.current {
		slog.Debug("lesson", "name", next.name)
	}
	t.current, t.banner, t.completedTimer = next, widget.Banner{}, 0
	if next != nil {
		t.banner.Glyph, t.banner.Color = next.glyph, canvas.Gold
		t.banner.Key, t.banner.Text = next.text(c)
	}
}

// updateProgress counts practice only once its lesson has shown, so that none is done by chance and never seen.
func (t *Tutorial) updateProgress(c *Context) {
	for i := range hints {
		h, p := &hints[i], &t.progress[i]
		if p.shownTicks > 0 && p.performedTicks < h.requiredTicks && h.performed(c) {
			if p.performedTicks++; p.performedTicks == h.requiredTicks {
				t.completeHint(h)
			}
		}
		if h == t.current && !c.World.IsPaused() {
			p.shownTicks++
		} else if h == t.current {
			p.shownTicks = max(p.shownTicks, 1)
		}
	}
}

func (t *Tutorial) completeHint(h *hint) {
	t.Store.CompleteHint(h.name)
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
		// A calm lesson that has begun stays, so that it does not blink as gems come and go.
		started := !h.urgent && h == t.current
		if !waits && !t.Store.HintCompleted(h.name) && (started || h.isRelevant == nil || h.isRelevant(c)) {
			return h
		}
	}
	return nil
}
