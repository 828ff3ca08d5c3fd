package nightrecap

import (
	"image"

	"altair/data"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
)

const (
	runsWidth = 216
	// panelInset is the room between a poster's panel and what is in it.
	panelInset = 6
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
	return &poster{rules: rules, night: n, totals: n.Totals(), awards: n.Awards(), records: n.BrokenRecords()}
}

type posterLayout struct{ awards, runs, party, records image.Rectangle }

// height is the room in which only the later runs of a long night are left out, or a crowd.
func (p *poster) height() int {
	const maxRuns, maxPlayers, maxRecords = 12, 24, 40
	party := partyHeight(min(len(p.totals), maxPlayers)) + recordsHeight(min(len(p.records), maxRecords))
	return p.awardsHeight() + max(runsHeight(min(len(p.night.Runs), maxRuns)), party)
}

// layout takes from the records before it squeezes the party past reading.
func (p *poster) layout(room image.Rectangle) (l posterLayout) {
	l.awards = canvas.CutTop(&room, p.awardsHeight())
	l.runs = canvas.CutLeft(&room, runsWidth)
	canvas.CutLeft(&room, menu.PanelGap)
	if len(p.records) > 0 {
		spare := room.Dy() - (2*panelInset + headingHeight + len(p.totals)*minPlayerHeight)
		l.records = canvas.CutBottom(&room, max(min(recordsHeight(len(p.records)), spare), recordsHeight(1)))
		canvas.CutTop(&l.records, menu.PanelGap)
	}
	l.party = room
	return l
}

// drawTitle puts the night's date over its sum.
func (p *poster) drawTitle(c *canvas.Canvas, box image.Rectangle, title string, align canvas.Align) {
	box = canvas.Centered(box, box.Dx(), 22)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Style{Font: canvas.Heading, Color: canvas.Gold, Align: align}, title)
	c.DrawText(box, canvas.Style{Color: canvas.Plain, Align: align}, nightSummaryText(&p.night))
}
