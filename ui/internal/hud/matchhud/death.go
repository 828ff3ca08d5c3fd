package matchhud

import (
	"fmt"
	"image"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// DeathPanelHeight is the room that DrawDeathPanel takes.
const DeathPanelHeight = 32

// deathText says how the player died. The world remembers the killer, but not with what.
func (k *KillFeed) deathText(m Match) (text string, killer world.SeatID) {
	killer = m.Heroes[m.Own].Killer
	switch {
	case killer != m.Own && m.AreOpponents(killer, m.Own):
		return "Killed by ", killer
	case killer != m.Own:
		return "Betrayed by ", killer
	case k.ownDeath.until > 0:
		return "You killed yourself", killer
	}
	return "You have fallen", killer
}

// respawnText says when the player will be back.
func (m Match) respawnText() string {
	switch left := m.Heroes[m.Own].RespawnTimer; {
	case left > 0:
		return fmt.Sprintf("Back in %d", m.RealSeconds(left))
	case m.Run.Respawn.When == data.RespawnOnRescue:
		return "Out until the next match"
	}
	return "Back with the next wave"
}

// DrawDeathPanel tells a dead player who killed them and when they will be back, in the middle of a line.
func (k *KillFeed) DrawDeathPanel(c *canvas.Canvas, m Match, line image.Rectangle) {
	const padding = 8
	text, killer := k.deathText(m)
	name, icon, respawn := "", "glyph/skull", m.respawnText()
	if killer != m.Own {
		name = m.Seats[killer].Name.String()
	}
	if k.ownDeath.until > 0 {
		icon = "icon/" + m.Rules.AimedWeapons[k.ownDeath.weapon].Look
	}
	width := max(c.TextWidth(canvas.Heading, text+name), c.TextWidth(canvas.Heading, respawn)) + DeathPanelHeight + padding
	box := canvas.Centered(line, min(width, line.Dx()), DeathPanelHeight)
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.88), canvas.Bad)
	c.DrawSprite(canvas.CutLeft(&box, DeathPanelHeight), icon)
	box = canvas.Centered(box, box.Dx(), 26)
	title := canvas.CutTop(&box, 13)
	c.DrawInline(&title, canvas.Heading.WithColor(canvas.Bright), text)
	c.DrawText(title, canvas.Heading.WithColor(widget.NameColor(c, m.World, killer)), name)
	c.DrawText(box, canvas.Heading.WithColor(canvas.Gold), respawn)
}
