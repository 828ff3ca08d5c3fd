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
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// eventFeed lists the latest notable events. It leaves out the oldest if the cards have taken their room.
type eventFeed struct{ banners widget.Feed }

func (l *eventFeed) update(ctx context, t *tick) {
	for i := range t.events {
		if banner := feedBanner(ctx, &t.events[i]); banner.Text != "" {
			l.banners.Add(ctx.Canvas.Now, banner)
		}
	}
}

func (l *eventFeed) draw(ctx context, f *frame) {
	for banner, opacity := range l.banners.Visible(ctx.Canvas.Now) {
		if ctx.Canvas.Opacity = opacity; !ctx.stackBanner(banner, &f.feed, canvas.AlignEnd) {
			break
		}
	}
}

func feedBanner(ctx context, e *world.Event) widget.Banner {
	w := ctx.View.Confirmed
	byHero := func(glyph string, id msg.ID, args ...any) widget.Banner {
		return newBanner(glyph, widget.NameColor(ctx.Canvas, w, e.Seat), id, args...)
	}
	hero := func() string { return ctx.seatName(e.Seat) }
	enemy := func() msg.Content { return msg.Content(w.Rules.Enemies[e.Enemy].Name) }
	switch e.Kind {
	case world.HeroDowned:
		return byHero("glyph/downed", "feed.downed", hero(), w.RealSeconds(w.Rules.Revival.DownedDuration))
	case world.HeroRevived:
		if e.Other == e.Seat {
			return byHero("glyph/heart", "feed.revived_self", hero())
		}
		return byHero("glyph/heart", "feed.revived_by", hero(), ctx.seatName(e.Other))
	case world.HeroDied:
		inKillFeed := w.Mode().HasOpponents() || w.Heroes[e.Seat].Killer != e.Seat && w.Mode().HUD == data.ScoreHUD
		if !inKillFeed {
			return byHero("glyph/skull", "feed.died", hero())
		}
	case world.AbilityGained:
		return byHero("glyph/buffed", "feed.learned", hero(), msg.Content(w.Rules.AutoWeapons[e.AutoWeapon].Name))
	case world.WeaponEvolved:
		return byHero("glyph/crown", "feed.evolved", hero(), msg.Content(w.Rules.AutoWeapons[e.AutoWeapon].Name))
	case world.MinionsRaised:
		return byHero("glyph/skull", "feed.skeletons", e.Amount.Floor(), hero())
	case world.PhylacteryBroken:
		return byHero("glyph/shield", "feed.broke", hero(), enemy())
	case world.ShieldBroken:
		return byHero("glyph/shield", "feed.broke_shield", hero(), enemy())
	case world.ChestOpened:
		return byHero("glyph/coin", "feed.chest", hero(), withCoins(w, i18n.T("feed.levels", e.Reach.Floor()), e.Amount))
	case world.BossMarked:
		return byHero("glyph/skull", "feed.marked", hero(), enemy())
	case world.BossKilled:
		return byHero("glyph/crown", "feed.killed_boss", hero(), enemy())
	case world.Chatted:
		return byHero("glyph/cursor", "feed.chat", hero(), quickChatText(ctx.View.World, e.Seat))
	case world.BossHPMilestone:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_hp", enemy(), e.Amount.MulDiv(100, 1).Floor())
	case world.BossPhaseChanged:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_enraged", enemy())
	case world.BossAdapted:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_resists", enemy(), ruletext.Damage(data.DamageType(e.Amount.Floor())))
	case world.BossStaggered:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_staggered", enemy())
	case world.ClearEarned:
		return newBanner("glyph/crown", canvas.Gold, "feed.survived")
	case world.KillMilestoneReached:
		return widget.Banner{Glyph: "glyph/coin", Color: canvas.Gold, Text: withCoins(w, i18n.T("feed.kills", e.Amount.Floor()), e.Reach)}
	}
	return widget.Banner{}
}

// withCoins adds a coin reward to a text, unless the run pays nothing.
func withCoins(w *world.World, text string, coins fixed.Num) string {
	if !w.PaysCoins() {
		return text
	}
	return i18n.List(text, i18n.T("hud.coin_reward", coins.Floor()))
}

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

func (k *killFeed) draw(ctx context, f *frame) {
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
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.8), border)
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

// cause is a sentence in three parts, so that the killer's name can have its own colour.
func (d *deathPanel) cause(ctx context) (before, name, after string) {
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

func (d *deathPanel) draw(ctx context, _ *frame) {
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
	before, name, after := d.cause(ctx)
	box := deathPanelBox(c.Bounds())
	width := max(c.TextWidth(canvas.Heading, before+name+after), c.TextWidth(canvas.Heading, respawn)) + deathPanelHeight + 8
	box = canvas.Centered(box, min(width, box.Dx()), deathPanelHeight)
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.88), canvas.Bad)
	c.DrawSprite(canvas.CutLeft(&box, deathPanelHeight), cmp.Or(d.weaponIcon, "glyph/skull"))
	box = canvas.Centered(box, box.Dx(), 26)
	title := canvas.CutTop(&box, 13)
	c.DrawInline(&title, canvas.Heading.WithColor(canvas.Bright), before)
	c.DrawInline(&title, canvas.Heading.WithColor(widget.NameColor(c, w, hero.Killer)), name)
	c.DrawInline(&title, canvas.Heading.WithColor(canvas.Bright), after)
	c.DrawText(box, canvas.Heading.WithColor(canvas.Gold), respawn)
}
