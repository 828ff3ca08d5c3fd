package party

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// offers are the friendships under way. A host could write anything into the world, so a friend is
// stored only if this player's own press of Add friend is on record here too.
type offers struct {
	pressed   map[world.Key]bool
	announced [data.MaxSeats]world.Key // at each seat, the latest player whose offer was news
}

// bond is how this player stands with another.
type bond uint8

const (
	strangers bond = iota
	weAsked
	theyAsked
	friends
)

func (p *Party) stored(key world.Key) (home.Friend, bool) {
	all := p.Player.Friends()
	if i := slices.IndexFunc(all, func(f home.Friend) bool { return f.Key == key }); i >= 0 {
		return all[i], true
	}
	return home.Friend{}, false
}

// asking says whose offers the world holds.
func (p *Party) asking(other world.SeatID) (we, they bool) {
	seats := &p.world().Seats
	return seats[*p.Seat].Befriends.Has(other), seats[other].Befriends.Has(*p.Seat)
}

func (p *Party) bondWith(other world.SeatID) bond {
	key := p.world().Seats[other].Key
	we, they := p.asking(other)
	_, known := p.stored(key)
	switch {
	case we && p.offers.pressed[key]:
		return weAsked
	case known && (we || !they): // a friend who asks again has lost this player from their list
		return friends
	case they:
		return theyAsked
	}
	return strangers
}

func (p *Party) befriend(key world.Key) {
	p.offers.pressed[key] = true
	p.Do(world.Command{Kind: world.Befriend, Player: world.Player{Key: key}})
}

func (p *Party) followOffers() {
	w := p.world()
	for id := range (w.Humans() &^ p.Seat.Only()).All() {
		seat := &w.Seats[id]
		friend, known := p.stored(seat.Key)
		switch we, they := p.asking(id); {
		case we && they && p.offers.pressed[seat.Key]:
			delete(p.offers.pressed, seat.Key)
			p.keep(seat, "You and "+seat.Name.String()+" are friends now")
		case they && !we && p.offers.announced[id] != seat.Key:
			p.offers.announced[id] = seat.Key
			p.News(widget.Banner{Glyph: "glyph/heart", Ink: canvas.Gold, Text: seat.Name.String() + " wants to be friends: see Players"})
			p.Sounds.Cue(cue.Pick)
		case known && friend.Name != seat.Name:
			p.keep(seat, friend.Name.String()+" is called "+seat.Name.String()+" now")
		}
	}
}

func (p *Party) keep(friend *world.Seat, news string) {
	if err := p.Player.AddFriend(friend.Key, friend.Name); err != nil {
		p.News(widget.Banner{Glyph: "glyph/heart", Ink: canvas.Bad, Text: words.Sentence(err.Error())})
		return
	}
	p.News(widget.Banner{Glyph: "glyph/heart", Ink: canvas.Good, Text: news})
}
