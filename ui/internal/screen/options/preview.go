package options

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// beat is the time of one round of anything that moves here.
	beat  = fixed.Second
	dummy = "enemy/skeleton-warrior"
)

// drawHero shows the name, a hit and the reach for gems, as the settings have them.
func (s *sheet) drawHero(box image.Rectangle) {
	const reach, dots = 66, 72
	c, centre, ink := s.Canvas, canvas.Centre(box), widget.SeatInk(s.Canvas, 0)
	at := func(x, y int) image.Rectangle {
		return canvas.Around(centre.Add(image.Pt(x, y)), box.Dx(), canvas.LineHeight)
	}
	if s.Settings.PickupCircles {
		for i := range dots {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
			c.Fill(canvas.Around(centre.Add(image.Pt(int(reach*cos), int(reach*sin))), 2, 2), canvas.Fade(ink, 0.6))
		}
	}
	c.Sprite(at(-44, 28), "pickup/gem-1")
	c.Sprite(at(-74, 56), "pickup/gem-5")
	c.Sprite(at(72, -58), "pickup/gem-1")
	c.Picture(at(0, 0), canvas.Picture{Name: "hero/" + s.Look, Zoom: 2, Frame: s.stride()})
	c.Text(at(0, -36), canvas.Body.In(ink).Centred(), s.Player)
	c.Picture(at(64, 48), canvas.Picture{Name: dummy, Zoom: 2, Frame: s.stride()})
	if age := float64(c.Now%beat) / float64(beat); s.Settings.DamageNumbers {
		c.Text(at(64, 16-int(14*age)), canvas.Heading.In(canvas.Fade(canvas.Mix(ink, canvas.Bright, 0.5), 1-age*age)).Centred(), "24")
	}
}

func (s *sheet) stride() int { return int(s.Canvas.Now / (beat / 6)) }

// drawColours shows the two opacities side by side, and the colours of the palette.
func (s *sheet) drawColours(box image.Rectangle) {
	c, caption := s.Canvas, canvas.Body.In(canvas.Muted).Centred()
	effects := canvas.CutTop(&box, box.Dy()*4/9)
	for i, side := range []struct {
		label   string
		opacity float64
	}{{"Yours", s.Settings.OwnEffects}, {"A teammate's", s.Settings.TeamEffects}} {
		cell := canvas.Column(effects, i, 2, widget.Gap)
		c.Text(canvas.CutTop(&cell, canvas.LineHeight), caption, side.label)
		c.Picture(cell.Add(image.Pt(10, 6)), canvas.Picture{Name: dummy, Zoom: 2, Frame: s.stride()})
		c.Opacity = side.opacity
		c.Picture(cell.Sub(image.Pt(14, 10)), canvas.Picture{Name: "effect/war-axe", Zoom: 2, Turn: float64(c.Now) / 10})
		c.Opacity = 1
	}
	c.Text(canvas.CutTop(&box, 2*canvas.LineHeight), caption, "Each player has a colour and a shape")
	danger := canvas.CutBottom(&box, 13)
	canvas.CutBottom(&box, widget.Gap)
	c.Plate(danger, canvas.Mix(canvas.Dark, c.Palette.Danger(), 0.25), c.Palette.Danger())
	c.Text(danger, canvas.Body.In(c.Palette.Danger()).Centred(), "Enemy attacks")
	const perRow = data.MaxSeats / 2
	for seat := range world.SeatID(data.MaxSeats) {
		cell := canvas.Column(canvas.Row(box, int(seat)/perRow, 2, widget.Gap), int(seat)%perRow, perRow, widget.Gap)
		ink := widget.SeatInk(c, seat)
		c.Plate(cell, canvas.Mix(canvas.Dark, ink, 0.15), ink)
		widget.SeatMark(c, canvas.Column(cell.Inset(3), 0, 2, 0), seat)
		c.Text(canvas.Column(cell.Inset(3), 1, 2, 0), canvas.Heading.In(ink).Centred(), strconv.Itoa(int(seat)+1))
	}
}

// drawLevels shows what the master volume leaves of the other two.
func (s *sheet) drawLevels(box image.Rectangle) {
	const bars = 20
	c := s.Canvas
	if note := canvas.CutBottom(&box, 3*canvas.LineHeight); s.Silent() {
		c.Paragraph(&note, canvas.Body.In(canvas.Amber).Centred(), "No sound device was found, so the game plays silent. Connect one and restart.")
	}
	for i, level := range []struct {
		label  string
		volume float64
	}{{"Music", s.Settings.MusicVolume}, {"Effects", s.Settings.EffectsVolume}} {
		cell, volume := canvas.Row(box, i, 2, 0).Inset(widget.Gap), level.volume*s.Settings.MasterVolume
		c.Text(canvas.CutTop(&cell, canvas.LineHeight), canvas.Body.In(canvas.Plain), fmt.Sprintf("%s, heard at %d%%", level.label, percent(volume)))
		canvas.CutBottom(&cell, 2*widget.Gap)
		for bar := range bars {
			ink, column := canvas.Fade(canvas.Faint, 0.35), canvas.Column(cell, bar, bars, 2)
			if float64(bar)+0.5 < volume*bars {
				ink = canvas.Mix(canvas.Good, canvas.Gold, float64(bar)/bars)
			}
			c.Fill(canvas.CutBottom(&column, 2+(cell.Dy()-2)*(bar+1)/bars), ink)
		}
	}
}
