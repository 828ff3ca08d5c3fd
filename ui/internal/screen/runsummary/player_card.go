package runsummary

import (
	"image"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawPlayerCard says whose figures these are, in the room over the buttons.
func (r *Report) drawPlayerCard(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	class := &r.world.Rules.Classes[hero.Class]
	name := canvas.CutTop(&box, 14)
	c.Fill(name, canvas.Fade(widget.HeroColor(c, r.world, hero.Seat), 0.3))
	widget.DrawHeroMarker(c, canvas.CutLeft(&name, 14), r.world, hero.Seat)
	c.DrawText(name, canvas.Body.WithColor(canvas.Bright), r.world.Seats[hero.Seat].Name.String())

	pose, status := canvas.SpriteOptions{Name: "hero/" + class.Look, Frame: int(c.Now / 10)}, "Still standing"
	switch versus := r.world.Mode().Goal == data.Outscore; {
	case hero.State != world.Alive && !versus:
		pose.Name, status = pose.Name+"/down", "Fallen"
	case hero.Away:
		status = "Left early"
	case r.world.Run.Winners.Has(hero.Seat):
		status = "Won"
	case versus && r.world.Run.Winners != 0:
		status = "Lost"
	case versus:
		status = "Undecided"
	}
	about := canvas.CutTop(&box, 30)
	c.DrawSpriteWith(canvas.CutLeft(&about, 30), pose)
	about = canvas.Centered(about, about.Dx(), 20)
	c.DrawText(canvas.CutTop(&about, 10), canvas.Body.WithColor(canvas.Gold), class.Name)
	c.DrawText(about, canvas.Body.WithColor(canvas.Muted), status)
	if r.world.Mode().KeepsScore() {
		drawStatRow(c, &box, "Score", words.WithCommas(hero.RunStats.Score))
	} else {
		drawStatRow(c, &box, "Friends rescued", words.WithCommas(hero.RunStats.Rescues))
	}
	drawStatRow(c, &box, "Times down", words.WithCommas(hero.RunStats.Downs))
}
