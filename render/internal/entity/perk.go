package entity

import (
	"cmp"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// PerkLooks is perks.toml and its group files.
type PerkLooks struct {
	Default PerkLook
	Look    map[string]*PerkLook
}

// PerkLook says how a talent, class card, relic or mastery is drawn. Every part is optional.
type PerkLook struct {
	Color     *look.Color
	Aura      fx.Steps
	OnTrigger *fx.Animation `toml:"on_trigger"`
	Gap       float64
}

// perkStyle is a perk's look, with the default's keys filled in.
type perkStyle struct {
	PerkLook
	icon      *atlas.Sprite // may be nil
	isDefault bool          // its effect is the default one
	nextShown [data.MaxSeats]float64
}

func newPerkStyle(a *atlas.Atlas, looks *PerkLooks, row *data.Perk) perkStyle {
	const ownEffectGap = 0.15
	s := perkStyle{PerkLook: *cmp.Or(looks.Look[row.Look], &looks.Default), icon: a.Sprite("icon/" + row.Look)}
	s.Color, s.OnTrigger = cmp.Or(s.Color, looks.Default.Color), cmp.Or(s.OnTrigger, looks.Default.OnTrigger)
	if s.isDefault = s.OnTrigger == looks.Default.OnTrigger; s.isDefault {
		s.Gap = cmp.Or(s.Gap, looks.Default.Gap)
	}
	s.Gap = cmp.Or(s.Gap, ownEffectGap)
	return s
}

func (r *Renderer) drawPerkAuras(dc *layer.Context, h *world.Hero, state fx.State) {
	for _, held := range h.HeldPerks() {
		if s := &r.perks[held.ID]; len(s.Aura) > 0 && state.Opacity > 0 {
			state.Color, state.Sprite, state.Seed = colorOrBone(s.Color), s.icon, paint.Seed(h.Seat).Derive(int(held.ID))
			s.Aura.Draw(dc, state)
		}
	}
}

// ConfigurePerkEffect fills in the effect for a perk that was taken or has triggered.
func (r *Renderer) ConfigurePerkEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	s := &r.perks[event.Perk]
	e.Sprite, e.HeroSprite, e.From = s.icon, r.HeroSprite(dc.World.Heroes[event.Seat].Class), dc.HeroDrawPos(event.Seat)
	if event.Kind != world.PerkTriggered || dc.Time < s.nextShown[event.Seat] || s.OnTrigger == nil {
		return
	}
	if s.isDefault { // one icon at a time, and only over one's own hero
		if !dc.IsWatchedAlly(event.Seat) || dc.Time < r.nextPerkIcon[event.Seat] {
			return
		}
		r.nextPerkIcon[event.Seat] = dc.Time + s.OnTrigger.Seconds
	}
	s.nextShown[event.Seat] = dc.Time + s.Gap
	e.Color, e.Opacity = colorOrBone(s.Color), dc.WeaponOpacity(event.Seat)
	e.SetAnimation(dc, s.OnTrigger)
}
