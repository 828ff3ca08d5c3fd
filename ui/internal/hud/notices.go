package hud

import (
	"image/color"
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/tutorial"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

func drawSessionBanners(ctx context, f *drawSpace) {
	for _, banner := range f.sessionBanners {
		ctx.stackBanner(banner, &f.notices, canvas.AlignCenter)
	}
}

// drawPlayerStatus warns of what threatens the player or their team.
func drawPlayerStatus(ctx context, f *drawSpace) {
	if ctx.Canvas.Now < ctx.alarmUntil {
		ctx.stackBanner(newBanner("glyph/crystal", canvas.Bad, "match.crystal_attacked"), &f.notices, canvas.AlignCenter)
	}
	ctx.stackBanner(playerStatusBanner(ctx), &f.notices, canvas.AlignCenter)
}

// playerStatusBanner says why the player cannot play as usual, or soon will not. It is empty if all is well.
func playerStatusBanner(ctx context) widget.Banner {
	w, hero := ctx.View.Confirmed, ctx.ownHero()
	presence := &w.Rules.Presence
	idleUntil := func(limit fixed.Ticks) int32 { return (limit - hero.IdleTicks).Seconds().Ceil() }
	switch {
	case w.HasSeenRunEnd(ctx.Seat):
		return spectatorBanner(ctx, "glyph/skull", canvas.Info, "notice.saw_run_end")
	case hero.State == world.NoHero:
		return spectatorBanner(ctx, "glyph/clock", canvas.Info, "notice.too_late")
	case ctx.awaitsRespawn(): // the death panel already shows this
		return widget.Banner{}
	case ctx.hasWisp() && !w.IsAFK(hero):
		return wispStatusBanner(ctx)
	case hero.State == world.Dead && w.Run.BossRevives:
		return spectatorBanner(ctx, "glyph/skull", canvas.Plain, "notice.dead_until_boss")
	case hero.State == world.Dead && !w.PaysCoins():
		return spectatorBanner(ctx, "glyph/skull", canvas.Plain, "notice.dead")
	case hero.State == world.Dead && w.IsAFK(hero):
		return newBanner("glyph/away", canvas.Bad, "notice.dead_and_idle")
	case hero.State == world.Dead:
		return spectatorBanner(ctx, "glyph/skull", canvas.Plain, "notice.dead_and_earning")
	case hero.Away:
		return newBanner("glyph/away", canvas.Gold, "notice.removed_for_idling")
	case hero.Downed() && hero.RescueProgress > 0:
		return newBanner("glyph/heart", canvas.Good, "notice.being_revived", ctx.seatName(hero.Rescuer))
	case hero.Downed():
		return newBanner("glyph/downed", canvas.Bad, "notice.downed", w.RealSeconds(hero.DownedTimer), ctx.Keys.Prompt(action.Ping))
	case hero.IdleTicks >= presence.AFKWarning && !w.Mode().PaysCoins:
		return newBanner("glyph/away", canvas.Gold, "notice.idle_in_match", idleUntil(presence.AFKRemoval))
	case w.IsAFK(hero):
		return newBanner("glyph/away", canvas.Bad, "notice.idle", idleUntil(presence.AFKRemoval))
	case hero.IdleTicks >= presence.AFKWarning:
		return newBanner("glyph/away", canvas.Gold, "notice.idle_soon", idleUntil(presence.AFKFlag))
	}
	return rescueBanner(ctx)
}

// spectatorBanner makes a banner that also names the hero being watched. In a match, matchCamera shows that instead.
func spectatorBanner(ctx context, glyph string, clr color.RGBA, id msg.ID) widget.Banner {
	banner := newBanner(glyph, clr, id)
	if ctx.focus.FreeCamera == nil && !ctx.showsWisp() && ctx.View.Confirmed.Mode().HUD != data.ScoreHUD {
		banner.Text = i18n.Sentences(banner.Text, i18n.T("notice.watching", ctx.seatName(ctx.focus.Follow)))
	}
	return banner
}

var compass = [...]msg.ID{
	"notice.east", "notice.south_east", "notice.south", "notice.south_west",
	"notice.west", "notice.north_west", "notice.north", "notice.north_east",
}

// rescueBanner says who is down, where, and for how much longer. It is empty if nobody is.
func rescueBanner(ctx context) widget.Banner {
	w, friend := ctx.View.Confirmed, mostUrgentDownedTeammate(ctx)
	switch {
	case friend == nil:
		return widget.Banner{}
	case friend.RescueProgress > 0 && friend.Rescuer == ctx.Seat:
		return newBanner("glyph/heart", canvas.Good, "notice.reviving", ctx.seatName(friend.Seat))
	case friend.RescueProgress > 0:
		return newBanner("glyph/heart", canvas.Good, "notice.other_reviving", ctx.seatName(friend.Rescuer), ctx.seatName(friend.Seat))
	}
	offset := friend.Pos.Sub(ctx.cameraCenter())
	direction := compass[sectorOf(math.Atan2(offset.Y.Float(), offset.X.Float()), len(compass))]
	return newBanner("glyph/downed", canvas.Bad, "notice.friend_down",
		ctx.seatName(friend.Seat), distanceInMeters(w, offset), direction, w.RealSeconds(friend.DownedTimer))
}

// mostUrgentDownedTeammate is the one with the least time left, or nil.
func mostUrgentDownedTeammate(ctx context) (friend *world.Hero) {
	w := ctx.View.Confirmed
	for id := range (w.HeroesWhere((*world.Hero).Downed) & w.TeamSeats(ctx.Seat) &^ ctx.Seat.AsSet()).All() {
		if hero := &w.Heroes[id]; friend == nil || hero.DownedTimer < friend.DownedTimer {
			friend = hero
		}
	}
	return friend
}

// WaitingForText names the disconnected players for whom a stopped run is waiting.
func WaitingForText(w *world.World) string {
	const maxNames = 2
	if count := w.WaitingFor.Count(); count > maxNames {
		return i18n.T("notice.waiting_for_count", count)
	}
	var names []string
	for id := range w.WaitingFor.All() {
		names = append(names, widget.SeatName(&w.Seats[id]))
	}
	return i18n.T("notice.waiting_for", i18n.And(names...))
}

// drawWaitingPanel says why the world has stopped, and for how long. Nothing moves, so it may cover a hero.
func drawWaitingPanel(ctx context, f *drawSpace) {
	const padding, titleHeight, barHeight, maxWidth = 6, 14, 4, 290
	if ctx.UnderMenu {
		return
	}
	c, w, area, reason := ctx.Canvas, ctx.View.Confirmed, &f.notices, i18n.T("notice.waiting_reason")
	width, remaining := min(area.Dx(), maxWidth), w.RemainingReconnectWait()
	if isCompact(c.Bounds()) {
		width = maxWidth
	}
	height := titleHeight + barHeight + c.ParagraphHeight(canvas.Body, width-2*padding, reason) + canvas.LineHeight + 4*padding
	box := canvas.Box(area.Min.X+(area.Dx()-width)/2, area.Min.Y, width, height)
	canvas.CutTop(area, min(height+1, area.Dy()))
	f.keepClear = append(f.keepClear, box)
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.92), canvas.Gold)
	box = box.Inset(padding)

	title := canvas.CutTop(&box, titleHeight)
	c.DrawSprite(canvas.CutLeft(&title, widget.GlyphSize), "glyph/signal")
	c.DrawInlineRight(&title, canvas.Heading.WithColor(canvas.Bright), i18n.T("hud.seconds", remaining.Seconds().Ceil()))
	c.DrawText(canvas.Centered(title, title.Dx()-2*padding, title.Dy()), canvas.Heading.WithColor(canvas.Gold), WaitingForText(w))
	c.DrawBar(canvas.CutTop(&box, barHeight), tickFraction(remaining, remaining+w.Run.ReconnectWait.Elapsed), canvas.Gold)
	canvas.CutTop(&box, padding)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), reason)

	line := canvas.CutBottom(&box, canvas.LineHeight)
	if couch := w.SeatsOf(w.Seats[ctx.Seat].Machine); couch != 0 && w.IsLeader(w.FirstJoined(couch)) {
		ctx.Hint("notice.give_up", action.Menu).Draw(c, &line)
	} else {
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), i18n.T("notice.leader_can_give_up"))
	}
}

// tutorialHint shows the tutorial's current hint.
type tutorialHint struct {
	tutorial.Tutorial
	meteredAbility *data.AutoWeapon // kept while its stacks are gone, since its hint stays
}

func (h *tutorialHint) update(ctx context, t *tick) {
	w, choosing := ctx.View.Confirmed, len(ctx.cards.cards) > 0
	if meter := findAbilityMeter(w.Rules, ctx.ownHero()); meter.ability != nil {
		h.meteredAbility = meter.ability
	}
	h.Update(&tutorial.Context{
		World: w, Hero: ctx.ownHero(), Events: t.events, Input: t.in, Keys: ctx.Keys, ChoosingCard: choosing, Elapsed: t.elapsed,
		DashKey: DashPrompt(ctx.Keys), AimsByMovement: ctx.AimsByMovement, MeteredAbility: h.meteredAbility,
		Busy: choosing || ctx.ownHero().SteppedAway || ctx.ownHero().Chest.IsOpen() || ctx.Canvas.Now < ctx.busyUntil || hasBoss(w) ||
			mostUrgentDownedTeammate(ctx) != nil,
	})
}

func (h *tutorialHint) draw(ctx context, f *drawSpace) {
	if !ctx.UnderMenu && !ctx.wheelOpen {
		ctx.stackBanner(h.Banner(), &f.notices, canvas.AlignCenter)
	}
}
