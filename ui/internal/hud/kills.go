package hud

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	maxKills         = 4
	killDuration     = 6 * fixed.Second
	killFadeDuration = fixed.Second / 2
	killHeight       = 16
	deathPanelHeight = 32
)

// killFeed lists who killed whom, newest first.
type killFeed struct{ recent []kill }

type kill struct {
	killer, victim world.SeatID
	weapon         data.AimedWeaponID
	until          fixed.Ticks
}

func (k *killFeed) update(ctx context, t *tick) {
	for _, e := range t.events {
		if e.Kind == world.HeroKilled {
			latest := kill{e.Other, e.Seat, e.AimedWeapon, ctx.Canvas.Now + killDuration}
			k.recent = slices.Insert(k.recent[:min(len(k.recent), maxKills-1)], 0, latest)
		}
	}
}

func (k *killFeed) draw(ctx context, f *drawSpace) {
	for _, kill := range k.recent {
		if remaining := kill.until - ctx.Canvas.Now; remaining > 0 && f.feed.Dy() > killHeight {
			ctx.Canvas.Opacity = tickFraction(remaining, killFadeDuration)
			kill.draw(ctx, canvas.CutTop(&f.feed, killHeight))
			canvas.CutTop(&f.feed, 1)
		}
	}
}

// friendlyFireLabel is empty if the victim was an opponent.
func (k kill) friendlyFireLabel(w *world.World) msg.ID {
	switch {
	case k.killer == k.victim:
		return "match.self_kill"
	case !w.AreOpponents(k.killer, k.victim):
		return "match.betrayed"
	}
	return ""
}

func (k kill) draw(ctx context, line image.Rectangle) {
	const padding, iconWidth = 4, 22
	c, w, border := ctx.Canvas, ctx.View.Confirmed, canvas.Fade(canvas.Faint, 0.6)
	if k.victim == ctx.Seat {
		border = canvas.Bad
	} else if k.killer == ctx.Seat {
		border = canvas.Gold
	}
	killer, victim, label := ctx.seatName(k.killer), ctx.seatName(k.victim), i18n.T(k.friendlyFireLabel(w))
	if k.killer == k.victim {
		victim = ""
	} else if label != "" {
		label += " "
	}
	fixedWidth := 2*padding + iconWidth + c.TextWidth(canvas.Body, label)
	namesWidth, victimWidth := line.Dx()-fixedWidth, c.TextWidth(canvas.Body, victim)
	killerWidth := min(c.TextWidth(canvas.Body, killer), max(namesWidth/2, namesWidth-victimWidth))
	box := canvas.CutRight(&line, min(fixedWidth+killerWidth+victimWidth, line.Dx()))
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.8), border)
	canvas.CutLeft(&box, padding)
	c.DrawText(canvas.CutLeft(&box, killerWidth), canvas.Body.WithColor(widget.NameColor(c, w, k.killer)), killer)
	c.DrawSprite(canvas.CutLeft(&box, iconWidth), "icon/"+w.Rules.AimedWeapons[k.weapon].Look)
	c.DrawInline(&box, canvas.Body.WithColor(canvas.Amber), label)
	c.DrawText(box, canvas.Body.WithColor(widget.NameColor(c, w, k.victim)), victim)
}

// deathPanel tells a dead player who killed them and when they respawn.
type deathPanel struct {
	weaponIcon string // of the aimed weapon that killed them, if one did; the world remembers only the killer
}

func (d *deathPanel) update(ctx context, t *tick) {
	for _, e := range t.events {
		if e.Seat == ctx.Seat && e.Kind == world.Respawned {
			d.weaponIcon = ""
		} else if e.Seat == ctx.Seat && e.Kind == world.HeroKilled {
			d.weaponIcon = "icon/" + ctx.View.Confirmed.Rules.AimedWeapons[e.AimedWeapon].Look
		}
	}
}

// causeOfDeath is a sentence in three parts, so that the killer's name can have its own colour.
func (d *deathPanel) causeOfDeath(ctx context) (before, name, after string) {
	const nameMark = "\x00"
	killer, text := ctx.ownHero().Killer, i18n.T("match.betrayed_by", nameMark)
	switch {
	case killer == ctx.Seat && d.weaponIcon != "":
		return i18n.T("match.killed_self"), "", ""
	case killer == ctx.Seat:
		return i18n.T("match.died"), "", ""
	case ctx.View.Confirmed.AreOpponents(killer, ctx.Seat):
		text = i18n.T("match.killed_by", nameMark)
	}
	before, after, _ = strings.Cut(text, nameMark)
	return before, ctx.seatName(killer), after
}

func (d *deathPanel) draw(ctx context, f *drawSpace) {
	if !ctx.awaitsRespawn() || ctx.UnderMenu {
		return
	}
	c, w, hero := ctx.Canvas, ctx.View.Confirmed, ctx.ownHero()
	respawn := i18n.T("match.back_next_wave")
	if hero.RespawnTimer > 0 {
		respawn = i18n.T("match.back_in", w.RealSeconds(hero.RespawnTimer))
	} else if w.Run.Respawn.When == data.RespawnOnRescue {
		respawn = i18n.T("match.out")
	}
	before, name, after := d.causeOfDeath(ctx)
	box := deathPanelBox(c.Bounds())
	width := max(c.TextWidth(canvas.Heading, before+name+after), c.TextWidth(canvas.Heading, respawn)) + deathPanelHeight + 8
	box = canvas.Centered(box, min(width, box.Dx()), deathPanelHeight)
	f.keepClear = append(f.keepClear, box)
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.88), canvas.Bad)
	c.DrawSprite(canvas.CutLeft(&box, deathPanelHeight), cmp.Or(d.weaponIcon, "glyph/skull"))
	box = canvas.Centered(box, box.Dx(), 26)
	title := canvas.CutTop(&box, 13)
	c.DrawInline(&title, canvas.Heading.WithColor(canvas.Bright), before)
	c.DrawInline(&title, canvas.Heading.WithColor(widget.NameColor(c, w, hero.Killer)), name)
	c.DrawInline(&title, canvas.Heading.WithColor(canvas.Bright), after)
	c.DrawText(box, canvas.Heading.WithColor(canvas.Gold), respawn)
}
