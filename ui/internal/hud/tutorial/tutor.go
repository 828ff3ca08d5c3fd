package tutorial

import (
	"log/slog"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// patience is how long a lesson stands unheeded before it gives way, until the next run.
	patience = 20 * fixed.Second
	// praise is how long a lesson stays, ticked, once it is done. A quick player reads it then.
	praise = 2 * fixed.Second
)

// Record keeps the names of the lessons that a player has done, from one launch to the next.
type Record interface {
	Learned(lesson string) bool
	Learn(lesson string)
}

// Tutor gives the lessons of one run. With no Record it gives none.
type Tutor struct {
	Record Record

	progress [len(course)]progress
	current  *lesson
	line     widget.Banner
	praised  fixed.Ticks // left
}

type progress struct {
	shown     fixed.Ticks
	practised int
}

// Line is the lesson to show. It has no text if there is none.
func (t *Tutor) Line() widget.Banner { return t.line }

// Update marks the lesson that was showing, and chooses the next.
func (t *Tutor) Update(m *Moment) {
	if t.Record == nil {
		return
	}
	t.praised.CountDown()
	t.mark(m)
	next := t.choose(m)
	if t.praised > 0 && !m.Busy && (next == nil || !next.urgent) {
		return
	}
	if next != nil && next != t.current {
		slog.Debug("lesson", "name", next.name)
	}
	t.current, t.line, t.praised = next, widget.Banner{}, 0
	if next != nil {
		t.line.Glyph, t.line.Ink = next.glyph, canvas.Gold
		t.line.Key, t.line.Text = next.words(m)
	}
}

// mark counts practice only once its lesson has shown, so that none is done by chance and never seen.
func (t *Tutor) mark(m *Moment) {
	for i := range course {
		l, p := &course[i], &t.progress[i]
		if p.shown > 0 && p.practised < l.practice && l.practised(m) {
			if p.practised++; p.practised == l.practice {
				t.pass(l)
			}
		}
		if l == t.current && !m.World.Stopped() {
			p.shown++
		} else if l == t.current {
			p.shown = max(p.shown, 1)
		}
	}
}

func (t *Tutor) pass(l *lesson) {
	t.Record.Learn(l.name)
	if l == t.current {
		t.current, t.praised = nil, praise
		t.line.Glyph, t.line.Ink = "glyph/check", canvas.Good
	}
}

func (t *Tutor) choose(m *Moment) *lesson {
	if !m.Hero.Alive() {
		return nil
	}
	for i := range course {
		l := &course[i]
		waits := !l.urgent && (m.Busy || t.progress[i].shown >= patience)
		// A calm lesson that has begun stays, so that it does not blink as gems come and go.
		begun := !l.urgent && l == t.current
		if !waits && !t.Record.Learned(l.name) && (begun || l.due == nil || l.due(m)) {
			return l
		}
	}
	return nil
}
