package matchhud

import (
	"fmt"
	"image"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// FallHeight is the room that DrawFall takes.
const FallHeight = 32

// cause says how the player died. The world remembers the killer, but not with what.
func (k *Kills) cause(m Match) (words string, killer world.SeatID) {
	killer = m.Heroes[m.Own].Killer
	switch {
	case killer != m.Own && m.Foes(killer, m.Own):
		return "Killed by ", killer
	case killer != m.Own:
		return "Betrayed by ", killer
	case k.fall.until > 0:
		return "You killed yourself", killer
	}
	return "You have fallen", killer
}

// comeback says when the player will be back.
func (m Match) comeback() string {
	switch left := m.Heroes[m.Own].RespawnIn; {
	case left > 0:
		return fmt.Sprintf("Back in %d", m.SecondsLeft(left))
	case m.Run.Respawn.When == data.WhenRescued:
		return "Out until the next match"
	}
	return "Back with the next wave"
}

// DrawFall tells a dead player who killed them and when they will be back, in the middle of a line.
func (k *Kills) DrawFall(c *canvas.Canvas, m Match, line image.Rectangle) {
	const padding = 8
	words, killer := k.cause(m)
	name, icon, comeback := "", "glyph/skull", m.comeback()
	if killer != m.Own {
		name = m.Seats[killer].Name.String()
	}
	if k.fall.until > 0 {
		icon = "icon/" + m.Rules.Arms[k.fall.arm].Look
	}
	width := max(c.Measure(canvas.Heading, words+name), c.Measure(canvas.Heading, comeback)) + FallHeight + padding
	box := canvas.Centred(line, min(width, line.Dx()), FallHeight)
	c.Plate(box, canvas.Fade(canvas.Dark, 0.88), canvas.Bad)
	c.Sprite(canvas.CutLeft(&box, FallHeight), icon)
	box = canvas.Centred(box, box.Dx(), 26)
	title := canvas.CutTop(&box, 13)
	c.Flow(&title, canvas.Heading.In(canvas.Bright), words)
	c.Text(title, canvas.Heading.In(widget.NameInk(c, m.World, killer)), name)
	c.Text(box, canvas.Heading.In(canvas.Gold), comeback)
}
