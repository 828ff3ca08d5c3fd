package wire

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// Every frame must fit in one packet, or the stream would stall for good.
const (
	maxFrameCommands = 32
	maxCommandBytes  = link.MaxPacket - 128 // the rest is for the header, the inputs and the checksum
)

// FitFrameCommands returns a frame's commands: as many player commands as leave room for all the host commands,
// followed by the host commands.
func FitFrameCommands(playerCommands, hostCommands []world.Command) []world.Command {
	var c coder
	for i := range hostCommands {
		codeCommand(&c, &hostCommands[i])
	}
	for i := range playerCommands {
		codeCommand(&c, &playerCommands[i])
		if len(c.bytes) > maxCommandBytes || len(hostCommands)+i >= maxFrameCommands {
			return slices.Concat(playerCommands[:i], hostCommands)
		}
	}
	return append(playerCommands, hostCommands...)
}

// codeCommand codes only the fields that the command's kind uses.
func codeCommand(c *coder, command *world.Command) {
	codeUvarint(c, &command.Kind)
	codeBounded(c, &command.Seat, data.MaxSeats-1)
	codeUvarint(c, &command.Number)
	codeUvarint(c, &command.Value)
	switch command.Kind {
	case world.PickCard, world.BanishCard, world.RerollCards, world.SkipCards, world.CloseChest:
		codeUvarint(c, &command.Serial)
	case world.PlacePing:
		codeSigned(c, &command.Pos.X)
		codeSigned(c, &command.Pos.Y)
	case world.Configure:
		codeSettings(c, &command.Settings)
	case world.SetUpgrades:
		codeUpgrades(c, &command.Player.Upgrades)
	case world.Join:
		codePlayer(c, &command.Player)
		c.codeFixedBytes(command.Machine[:])
	case world.AddPlayer:
		codePlayer(c, &command.Player)
	case world.OfferFriendship, world.RemovePlayer, world.SetTeam:
		c.codeFixedBytes(command.Player.Key[:])
	case world.ChangeCode:
		c.codeFixedBytes(command.Code[:])
	case world.TakeOver, world.Kick, world.Ban, world.TransferHost:
		c.codeFixedBytes(command.Machine[:])
	}
}

// RoundTripCommand returns a command as other machines will decode it. The sender must use this version too.
func RoundTripCommand(command world.Command) (sent world.Command) {
	var out coder
	codeCommand(&out, &command)
	codeCommand(&coder{bytes: out.bytes, reading: true}, &sent)
	return sent
}

func codeSettings(c *coder, s *world.Settings) {
	codeUvarint(c, &s.Mode)
	codeMatchRules(c, &s.MatchRules)
	c.codeFixedBytes(s.Title[:])
	codeUvarint(c, &s.Map)
	codeUvarint(c, &s.Tier)
	codeUvarint(c, &s.MaxPlayers)
	codeUvarint(c, &s.Visibility)
	codeUvarint(c, &s.DropIn)
	codeUvarint(c, &s.Seed)
	codeUvarint(c, &s.AutoStartPlayers)
	codeTick(c, &s.StartAt)
	c.codeFlags(&s.DoubleTime, &s.Invulnerable, &s.Bots, &s.BossRevives)
}

func codeMatchRules(c *coder, r *data.MatchRules) {
	for _, ticks := range [...]*fixed.Ticks{&r.TimeLimit, &r.WarmUp, &r.Respawn.Delay, &r.Respawn.Protection} {
		codeTick(c, ticks)
	}
	m := &r.Modifiers
	for _, value := range [...]*fixed.Num{&r.FriendlyHeal, &m.Damage, &m.Speed, &m.HP, &m.Cooldowns, &m.Shields} {
		codeSigned(c, value)
	}
	codeSigned(c, &r.ScoreLimit)
	codeUvarint(c, &r.FriendlyFire)
	codeUvarint(c, &r.Respawn.When)
	c.codeFlags(&m.InfiniteAmmo, &m.OneHitKills, &m.Darkness)
}

func codePlayer(c *coder, p *world.Player) {
	c.codeFixedBytes(p.Key[:])
	c.codeFixedBytes(p.Name[:])
	codeUvarint(c, &p.Class)
	codeUpgrades(c, &p.Upgrades)
	c.codeFlags(&p.Bot, &p.PicksClass)
	codeUvarint(c, &p.EndedRun)
}

func codeUpgrades(c *coder, u *world.Upgrades) {
	c.codeFixedBytes(u.UpgradeLevels[:])
	codeUvarint(c, &u.ClearedClasses)
}
