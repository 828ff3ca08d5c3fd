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
	mostKills  = 4
	killLasts  = 6 * fixed.Second
	killFade   = fixed.Second / 2
	killHeight = 16
	iconWidth  = 22
)

// Kills is the kill feed.
type Kills struct {
	recent []kill
	fall   kill // the player's own latest death
}

type kill struct {
	killer, victim world.SeatID
	arm            data.ArmID
	until          fixed.Ticks // 0 if there was none
}

// Hear notes a kill.
func (k *Kills) Hear(m Match, e *world.Event, now fixed.Ticks) {
	if e.Kind == world.Respawned && e.Seat == m.Own {
		k.fall = kill{}
	}
	if e.Kind != world.HeroSlain {
		return
	}
	latest := kill{e.Other, e.Seat, e.Arm, now + killLasts}
	k.recent = slices.Insert(k.recent[:min(len(k.recent), mostKills-1)], 0, latest)
	if e.Seat == m.Own {
		k.fall = latest
	}
}

// remark names a kill that was not of a foe.
func (k kill) remark(w *world.World) string {
	switch {
	case k.killer == k.victim:
		return "self-kill"
	case !w.Foes(k.killer, k.victim):
		return "betrayed"
	}
	return ""
}

// Draw stacks the newest first at the right of a room, and cuts off what they took.
func (k *Kills) Draw(c *canvas.Canvas, m Match, room *image.Rectangle) {
	for _, kill := range k.recent {
		if c.Now >= kill.until || room.Dy() <= killHeight {
			break
		}
		c.Opacity = min(float64(kill.until-c.Now)/float64(killFade), 1)
		line := canvas.CutTop(room, killHeight+1)
		kill.draw(c, m, canvas.CutTop(&line, killHeight))
	}
	c.Opacity = 1
}

func (k kill) draw(c *canvas.Canvas, m Match, line image.Rectangle) {
	const padding = 4
	killer, victim, remark := m.Seats[k.killer].Name.String(), m.Seats[k.victim].Name.String(), k.remark(m.World)
	if k.killer == k.victim {
		victim = ""
	} else if remark != "" {
		remark += " "
	}
	unnamed := 2*padding + iconWidth + c.Measure(canvas.Body, remark)
	forNames, victimWidth := line.Dx()-unnamed, c.Measure(canvas.Body, victim)
	killerWidth := min(c.Measure(canvas.Body, killer), max(forNames/2, forNames-victimWidth))
	box := canvas.CutRight(&line, min(unnamed+killerWidth+victimWidth, line.Dx()))
	c.Plate(box, canvas.Fade(canvas.Dark, 0.8), k.rim(m.Own))
	canvas.CutLeft(&box, padding)
	c.Text(canvas.CutLeft(&box, killerWidth), canvas.Body.In(widget.NameInk(c, m.World, k.killer)), killer)
	c.Sprite(canvas.CutLeft(&box, iconWidth), "icon/"+m.Rules.Arms[k.arm].Look)
	c.Flow(&box, canvas.Body.In(canvas.Amber), remark)
	c.Text(box, canvas.Body.In(widget.NameInk(c, m.World, k.victim)), victim)
}

func (k kill) rim(own world.SeatID) color.RGBA {
	switch own {
	case k.victim:
		return canvas.Bad
	case k.killer:
		return canvas.Gold
	}
	return canvas.Fade(canvas.Faint, 0.6)
}
