package recap

import (
	"image"

	"altair/data"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
)

const (
	runsWidth = 216
	// inset is the room between a poster's panel and what is in it.
	inset = 6
)

// poster is a night laid out, the same on the screen as in its picture. The night has a run.
type poster struct {
	rules   *data.Rules
	night   history.Night
	totals  []history.Total
	awards  []history.Award
	records []history.Record
}

func newPoster(rules *data.Rules, n history.Night) *poster {
	return &poster{rules: rules, night: n, totals: n.Totals(), awards: n.Awards(), records: n.Records()}
}

type panels struct{ awards, runs, party, records image.Rectangle }

// height is the room in which only the later runs of a long night are left out, or a crowd.
func (p *poster) height() int {
	const mostRuns, mostPlayers, mostRecords = 12, 24, 40
	party := partyHeight(min(len(p.totals), mostPlayers)) + recordsHeight(min(len(p.records), mostRecords))
	return p.awardsHeight() + max(runsHeight(min(len(p.night.Runs), mostRuns)), party)
}

// layout takes from the records before it squeezes the party past reading.
func (p *poster) layout(room image.Rectangle) (l panels) {
	l.awards = canvas.CutTop(&room, p.awardsHeight())
	l.runs = canvas.CutLeft(&room, runsWidth)
	canvas.CutLeft(&room, menu.PanelGap)
	if len(p.records) > 0 {
		spare := room.Dy() - (2*inset + headingHeight + len(p.totals)*leastPlayerHeight)
		l.records = canvas.CutBottom(&room, max(min(recordsHeight(len(p.records)), spare), recordsHeight(1)))
		canvas.CutTop(&l.records, menu.PanelGap)
	}
	l.party = room
	return l
}

// drawTitle puts the night's date over its sum.
func (p *poster) drawTitle(c *canvas.Canvas, box image.Rectangle, title string, align canvas.Align) {
	box = canvas.Centred(box, box.Dx(), 22)
	c.Text(canvas.CutTop(&box, 12), canvas.Style{Font: canvas.Heading, Ink: canvas.Gold, Align: align}, title)
	c.Text(box, canvas.Style{Ink: canvas.Plain, Align: align}, sumOf(&p.night))
}
