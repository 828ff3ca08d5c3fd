package wire

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// A frame that did not fit a packet would stop the stream for good.
const (
	maxFrameCommands = 32
	maxCommandBytes  = link.MaxPacket - 128 // the rest is for the header, the inputs and the checksum
)

// FitCommands is a frame's commands: as many of the players' orders as leave room for all of the
// host's decrees, and then those.
func FitCommands(orders, decrees []world.Command) []world.Command {
	var c coder
	for i := range decrees {
		codeCommand(&c, &decrees[i])
	}
	for i := range orders {
		if codeCommand(&c, &orders[i]); len(c.bytes) > maxCommandBytes || len(decrees)+i >= maxFrameCommands {
			return slices.Concat(orders[:i], decrees)
		}
	}
	return append(orders, decrees...)
}

// codeCommand takes only the fields that the command's kind uses.
func codeCommand(c *coder, command *world.Command) {
	number(c, &command.Kind)
	bounded(c, &command.Seat, data.MaxSeats-1)
	number(c, &command.Number)
	number(c, &command.Value)
	switch command.Kind {
	case world.PickCard, world.BanishCard, world.RerollCards, world.SkipCards:
		number(c, &command.Serial)
	case world.PlacePing:
		signed(c, &command.Pos.X)
		signed(c, &command.Pos.Y)
	case world.Configure:
		codeSettings(c, &command.Settings)
	case world.SetOutfit:
		codeOutfit(c, &command.Player.Outfit)
	case world.Join:
		codePlayer(c, &command.Player)
		c.raw(command.Machine[:])
	case world.AddPlayer:
		codePlayer(c, &command.Player)
	case world.Befriend, world.RemovePlayer, world.SetTeam:
		c.raw(command.Player.Key[:])
	case world.ChangeCode:
		c.raw(command.Code[:])
	case world.TakeOver, world.Kick, world.Ban, world.HandOver:
		c.raw(command.Machine[:])
	}
}

// AsSent is a command as the other machines will get it. Its own machine must use the same.
func AsSent(command world.Command) (sent world.Command) {
	var out coder
	codeCommand(&out, &command)
	codeCommand(&coder{bytes: out.bytes, reading: true}, &sent)
	return sent
}

func codeSettings(c *coder, s *world.Settings) {
	number(c, &s.Mode)
	codeTerms(c, &s.Terms)
	c.raw(s.Title[:])
	number(c, &s.Map)
	number(c, &s.Tier)
	number(c, &s.MaxPlayers)
	number(c, &s.Visibility)
	number(c, &s.DropIn)
	number(c, &s.Seed)
	number(c, &s.StartWith)
	codeTick(c, &s.StartAt)
	c.flags(&s.DoubleTime, &s.Invulnerable, &s.Bots, &s.BossRevives)
}

func codeTerms(c *coder, t *data.Terms) {
	for _, ticks := range [...]*fixed.Ticks{&t.TimeLimit, &t.WarmUp, &t.Respawn.Delay, &t.Respawn.Protection} {
		codeTick(c, ticks)
	}
	m := &t.Modifiers
	for _, figure := range [...]*fixed.Num{&t.FriendlyHeal, &m.Damage, &m.Speed, &m.HP, &m.Cooldowns, &m.Shields} {
		signed(c, figure)
	}
	signed(c, &t.ScoreLimit)
	number(c, &t.FriendlyFire)
	number(c, &t.Respawn.When)
	c.flags(&m.InfiniteAmmo, &m.OneHitKills, &m.Darkness)
}

func codePlayer(c *coder, p *world.Player) {
	c.raw(p.Key[:])
	c.raw(p.Name[:])
	number(c, &p.Class)
	codeOutfit(c, &p.Outfit)
	c.flags(&p.Bot)
}

func codeOutfit(c *coder, o *world.Outfit) {
	c.raw(o.Upgrades[:])
	number(c, &o.Cleared)
}
