package summary

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawDeeds says whose figures these are, in the room over the buttons.
func (r *Report) drawDeeds(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	class := &r.world.Rules.Classes[hero.Class]
	name := canvas.CutTop(&box, 14)
	c.Fill(name, canvas.Fade(widget.HeroInk(c, r.world, hero.Seat), 0.3))
	widget.HeroMark(c, canvas.CutLeft(&name, 14), r.world, hero.Seat)
	c.Text(name, canvas.Body.In(canvas.Bright), r.world.Seats[hero.Seat].Name.String())

	pose, fate := canvas.Picture{Name: "hero/" + class.Look, Frame: int(c.Now / 10)}, "Still standing"
	switch versus := r.world.Mode().Versus(); {
	case hero.State != world.Alive && !versus:
		pose.Name, fate = pose.Name+"/down", "Fallen"
	case hero.Away:
		fate = "Left early"
	case r.world.Run.Winners.Has(hero.Seat):
		fate = "Won"
	case versus && r.world.Run.Winners != 0:
		fate = "Lost"
	case versus:
		fate = "Undecided"
	}
	about := canvas.CutTop(&box, 30)
	c.Picture(canvas.CutLeft(&about, 30), pose)
	about = canvas.Centred(about, about.Dx(), 20)
	c.Text(canvas.CutTop(&about, 10), canvas.Body.In(canvas.Gold), class.Name)
	c.Text(about, canvas.Body.In(canvas.Muted), fate)
	if r.world.Mode().IsContest() {
		drawItem(c, &box, "Score", words.Grouped(hero.Tally.Score))
	} else {
		drawItem(c, &box, "Friends rescued", words.Grouped(hero.Tally.Rescues))
	}
	drawItem(c, &box, "Times down", words.Grouped(hero.Tally.Downs))
}
