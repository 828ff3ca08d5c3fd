package matchhud

import (
	"image"
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	maxKills         = 4
	killDuration     = 6 * fixed.Second
	killFadeDuration = fixed.Second / 2
	killHeight       = 16
	iconWidth        = 22
)

// KillFeed is the kill feed.
type KillFeed struct {
	recent   []kill
	ownDeath kill // the player's own latest death
}

type kill struct {
	killer, victim world.SeatID
	weapon         data.AimedWeaponID
	until          fixed.Ticks // 0 if there was none
}

// HandleEvent notes a kill.
func (k *KillFeed) HandleEvent(m Match, e *world.Event, now fixed.Ticks) {
	if e.Kind == world.Respawned && e.Seat == m.Own {
		k.ownDeath = kill{}
	}
	if e.Kind != world.HeroKilled {
		return
	}
	latest := kill{e.Other, e.Seat, e.AimedWeapon, now + killDuration}
	k.recent = slices.Insert(k.recent[:min(len(k.recent), maxKills-1)], 0, latest)
	if e.Seat == m.Own {
		k.ownDeath = latest
	}
}

// friendlyFireLabel names a kill that was not of a foe.
func (k kill) friendlyFireLabel(w *world.World) string {
	switch {
	case k.killer == k.victim:
		return "self-kill"
	case !w.AreOpponents(k.killer, k.victim):
		return "betrayed"
	}
	return ""
}

// Draw stacks the newest first at the right of a room, and cuts off what they took.
func (k *KillFeed) Draw(c *canvas.Canvas, m Match, area *image.Rectangle) {
	for _, kill := range k.recent {
		if c.Now >= kill.until || area.Dy() <= killHeight {
			break
		}
		c.Opacity = min(float64(kill.until-c.Now)/float64(killFadeDuration), 1)
		line := canvas.CutTop(area, killHeight+1)
		kill.draw(c, m, canvas.CutTop(&line, killHeight))
	}
	c.Opacity = 1
}

func (k kill) draw(c *canvas.Canvas, m Match, line image.Rectangle) {
	const padding = 4
	killer, victim, label := m.Seats[k.killer].Name.String(), m.Seats[k.victim].Name.String(), k.friendlyFireLabel(m.World)
	if k.killer == k.victim {
		victim = ""
	} else if label != "" {
		label += " "
	}
	unnamed := 2*padding + iconWidth + c.TextWidth(canvas.Body, label)
	forNames, victimWidth := line.Dx()-unnamed, c.TextWidth(canvas.Body, victim)
	killerWidth := min(c.TextWidth(canvas.Body, killer), max(forNames/2, forNames-victimWidth))
	box := canvas.CutRight(&line, min(unnamed+killerWidth+victimWidth, line.Dx()))
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.8), k.borderColor(m.Own))
	canvas.CutLeft(&box, padding)
	c.DrawText(canvas.CutLeft(&box, killerWidth), canvas.Body.WithColor(widget.NameColor(c, m.World, k.killer)), killer)
	c.DrawSprite(canvas.CutLeft(&box, iconWidth), "icon/"+m.Rules.AimedWeapons[k.weapon].Look)
	c.DrawInline(&box, canvas.Body.WithColor(canvas.Amber), label)
	c.DrawText(box, canvas.Body.WithColor(widget.NameColor(c, m.World, k.victim)), victim)
}

func (k kill) borderColor(own world.SeatID) color.RGBA {
	switch own {
	case k.victim:
		return canvas.Bad
	case k.killer:
		return canvas.Gold
	}
	return canvas.Fade(canvas.Faint, 0.6)
}
