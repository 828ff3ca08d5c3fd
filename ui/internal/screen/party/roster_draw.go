package party

import (
	"image"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

func (r *roster) Draw() {
	c, w := r.Canvas, r.world()
	r.dialog.Draw(c, "Players")
	for id := range world.SeatID(seatsShown(w)) {
		if l := r.line(id); w.Seats[id].Occupied() {
			r.drawPlayer(c, l, id)
		} else {
			c.Plate(l.whole, canvas.Fade(canvas.Dark, 0.5), assets.Night[2])
			c.Text(l.whole, canvas.Body.In(canvas.Faint).Centred(), vacancy(w, id))
		}
	}
	if _, asked := r.request(); w.Door.Locked && !asked {
		widget.CentredFigure(c, r.dialog.Button(1, 4), "glyph/lock", canvas.Body.In(canvas.Amber), "The lobby is locked.")
	}
	about := r.about
	r.drawVoiceAdvice(c, canvas.CutBottom(&about, widget.GlyphSize+1))
	c.Text(about, canvas.Body.In(canvas.Plain).Centred(), r.grid.focused().about)
	r.grid.form.Draw(c)
	r.Footer(r.Hint("Choose", input.Up, input.Left, input.Down, input.Right), r.Hint("Go", input.Accept), r.Hint("Back", input.Back))
}

func vacancy(w *world.World, id world.SeatID) string {
	switch seat := &w.Seats[id]; {
	case seat.Presence == world.Away && seat.Departure != world.Banned:
		return "Kept for " + seat.Name.String()
	case uint8(id) >= w.Settings.MaxPlayers:
		return "Closed seat"
	}
	return "Open seat"
}

func (r *roster) drawPlayer(c *canvas.Canvas, l line, id world.SeatID) {
	w, ink := r.world(), widget.SeatInk(c, id)
	seat := &w.Seats[id]
	class := &w.Rules.Classes[seat.Class]
	c.Plate(l.whole, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.5))
	const roomForPortrait = 240
	if l.whole.Dy() >= tallestRow && l.who.Dx() >= roomForPortrait {
		widget.Portrait(c, canvas.Centred(canvas.CutLeft(&l.who, tallestRow), 34, 34), class, ink)
	}
	widget.SeatMark(c, canvas.CutLeft(&l.who, 16), id)
	r.DrawLink(c, canvas.CutRight(&l.who, 56), id)
	r.drawVolume(c, l.voice, id)
	r.Voices.Mark(c, &l.who, id)
	who := canvas.Centred(l.who, l.who.Dx(), 21)
	c.Text(canvas.CutTop(&who, 12), canvas.Heading.In(canvas.Bright), seat.Name.String())
	c.Flow(&who, canvas.Body.In(canvas.Gold), class.Name)

	switch bond := r.bondWith(id); {
	case id == *r.Seat:
		c.Text(l.friend, canvas.Body.In(canvas.Muted).Centred(), "You")
	case seat.Bot:
	case bond == friends:
		widget.CentredFigure(c, l.friend, "glyph/heart", canvas.Body.In(canvas.Good), "Friend")
	case bond == weAsked:
		widget.CentredFigure(c, l.friend, "glyph/clock", canvas.Body.In(canvas.Muted), "You have asked")
	case bond == theyAsked:
		c.Text(who, canvas.Body.In(canvas.Good), "  wants to be friends")
		c.Corners(l.friend.Inset(-2), canvas.Good)
	}
}

// DrawLink says who hosts or leads, and how well each other player is heard.
func (p *Party) DrawLink(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := p.world()
	link := widget.LinkOf(&p.Status.Status, w, id)
	switch seat := &w.Seats[id]; {
	case seat.Bot:
		c.Text(box, canvas.Body.In(canvas.Muted).Centred(), "Bot")
	case !p.Status.Online:
	case seat.Machine == w.Host && seat.Key != seat.Machine:
		c.Text(box, canvas.Body.In(canvas.Muted).Centred(), "Couch")
	case seat.Machine == w.Host:
		widget.CentredFigure(c, box, "glyph/crown", canvas.Body.In(canvas.Plain), "Host")
	case w.Leads(id):
		box = canvas.Centred(box, 56, box.Dy())
		link.Icon(c, canvas.CutRight(&box, widget.GlyphSize))
		widget.Figure(c, &box, "glyph/crown", canvas.Body.In(canvas.Plain), "Leader")
	default:
		link.Draw(c, box)
	}
}
