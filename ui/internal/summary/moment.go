package summary

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// hordeLane is the lane of what befell the whole party.
const hordeLane = -1

// moment is a mark on the chart, and a sentence about it.
type moment struct {
	at     fixed.Ticks // since the run began
	lane   int         // a place in the party, or hordeLane
	sprite string
	ink    color.RGBA
	text   string
}

type mark struct {
	sprite, legend string
	ink            color.RGBA
}

var marks = [...]mark{
	world.DeedEvolved: {"glyph/crown", "Evolved", assets.Arcane[2]},
	world.DeedRose:    {"glyph/heart", "Rescued", canvas.Good},
	world.DeedFell:    {"glyph/downed", "Down", canvas.Amber},
	world.DeedDied:    {"glyph/skull", "Died", canvas.Bad},
}

// tell lists a run's moments in order.
func tell(w *world.World, party world.SeatSet) (moments []moment) {
	run := &w.Run
	for _, fight := range run.Fights {
		if fight.Boss == 0 {
			continue
		}
		boss := &w.Rules.Enemies[fight.Kind]
		moments = append(moments, moment{fight.Began - run.StartAt, hordeLane, "face/" + boss.Look, canvas.Bad, boss.Name + " arrived"})
		if fight.Won {
			text := boss.Name + " was slain in " + (fight.Ended - fight.Began).String()
			moments = append(moments, moment{fight.Ended - run.StartAt, hordeLane, "glyph/check", canvas.Gold, text})
		}
	}
	if run.ClearEarned {
		moments = append(moments, moment{w.Mode().TimeLimit - run.StartAt, hordeLane, "", canvas.Gold, "Dawn broke"})
	}
	for _, deed := range run.Chronicle.Deeds {
		if deed.Kind != world.NoDeed && party.Has(deed.Seat) {
			lane, mark := int((party & (deed.Seat.Only() - 1)).Count()), marks[deed.Kind]
			moments = append(moments, moment{fixed.Ticks(deed.Second) * fixed.Second, lane, mark.sprite, mark.ink, describe(w, deed)})
		}
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(a.at, b.at) })
	return moments
}

func describe(w *world.World, deed world.Deed) string {
	name := w.Seats[deed.Seat].Name.String()
	switch {
	case deed.Kind == world.DeedEvolved:
		return name + " gained " + w.Rules.Powers[deed.Power].Name
	case deed.Kind == world.DeedFell:
		return name + " went down"
	case deed.Kind == world.DeedDied:
		return name + " died, with no help in time"
	case deed.By == deed.Seat:
		return name + " spent a Revival, and rose again"
	}
	return w.Seats[deed.By].Name.String() + " rescued " + name
}

// place is where the moment's mark stands. A fall and what ends it are seconds apart, so each kind
// has a height of its own, as far as the lane allows.
func (m *moment) place(ch *chart) image.Point {
	x, reach := ch.x(m.at), widget.GlyphSize/2
	if m.lane == hordeLane {
		if m.sprite == "glyph/check" {
			return image.Pt(x, ch.horde.Max.Y-reach)
		}
		return image.Pt(x, ch.horde.Min.Y+8)
	}
	switch lane := ch.lane(m.lane); m.sprite {
	case marks[world.DeedFell].sprite:
		return image.Pt(x-2, lane.Max.Y-reach-1)
	case marks[world.DeedEvolved].sprite:
		return image.Pt(x, lane.Min.Y+reach)
	default:
		return image.Pt(x+2, max(lane.Max.Y-3*reach, lane.Min.Y+reach))
	}
}

func (m *moment) drawMark(c *canvas.Canvas, ch *chart) {
	if m.sprite == "" {
		ch.drawLine(c, m.at, canvas.Fade(m.ink, 0.7))
		return
	}
	c.Sprite(canvas.Around(m.place(ch), widget.GlyphSize, widget.GlyphSize), m.sprite)
}

func (ch *chart) drawLine(c *canvas.Canvas, at fixed.Ticks, ink color.RGBA) {
	c.Fill(canvas.Box(ch.x(at), ch.horde.Min.Y, 1, ch.plot().Dy()), ink)
}

const legendWidth = 300

func drawLegend(c *canvas.Canvas, foot image.Rectangle) {
	const gap = 7
	line, style := canvas.CutLeft(&foot, legendWidth), canvas.Body.In(canvas.Muted)
	swatch := func(ink color.RGBA, label string) {
		box := canvas.Centred(canvas.CutLeft(&line, 12), 9, 7)
		c.Fill(box, canvas.Fade(ink, 0.4))
		c.Fill(canvas.CutTop(&box, 1), ink)
		c.Flow(&line, style, label)
		canvas.CutLeft(&line, gap)
	}
	swatch(widget.SeatInk(c, 0), "Health")
	swatch(assets.Blood[2], "Boss")
	for _, kind := range []world.DeedKind{world.DeedFell, world.DeedRose, world.DeedDied, world.DeedEvolved} {
		widget.Figure(c, &line, marks[kind].sprite, style, marks[kind].legend)
		canvas.CutLeft(&line, gap)
	}
}
