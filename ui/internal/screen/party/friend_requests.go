package party

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// friendRequests are the friendships under way. A host could write anything into the world, so a friend is
// stored only if this player's own press of Add friend is on record here too.
type friendRequests struct {
	sent      map[world.Key]bool
	announced [data.MaxSeats]world.Key // at each seat, the latest player whose offer was news
}

// friendStatus is how this player stands with another.
type friendStatus uint8

const (
	notFriends friendStatus = iota
	requestSent
	requestReceived
	alreadyFriends
)

func (p *Party) findFriend(key world.Key) (save.Friend, bool) {
	all := p.Player.Friends()
	if i := slices.IndexFunc(all, func(f save.Friend) bool { return f.Key == key }); i >= 0 {
		return all[i], true
	}
	return save.Friend{}, false
}

// friendRequestsWith says whose offers the world holds.
func (p *Party) friendRequestsWith(other world.SeatID) (sent, received bool) {
	seats := &p.world().Seats
	return seats[*p.Seat].FriendOffers.Has(other), seats[other].FriendOffers.Has(*p.Seat)
}

func (p *Party) friendStatusWith(other world.SeatID) friendStatus {
	key := p.world().Seats[other].Key
	sent, received := p.friendRequestsWith(other)
	_, known := p.findFriend(key)
	switch {
	case sent && p.friendRequests.sent[key]:
		return requestSent
	case known && (sent || !received): // a friend who asks again has lost this player from their list
		return alreadyFriends
	case received:
		return requestReceived
	}
	return notFriends
}

func (p *Party) sendFriendRequest(key world.Key) {
	p.friendRequests.sent[key] = true
	p.SendCommand(world.Command{Kind: world.OfferFriendship, Player: world.Player{Key: key}})
}

func (p *Party) updateFriendRequests() {
	w := p.world()
	for id := range (w.HumanSeats() &^ p.Seat.AsSet()).All() {
		seat := &w.Seats[id]
		friend, known := p.findFriend(seat.Key)
		switch sent, received := p.friendRequestsWith(id); {
		case sent && received && p.friendRequests.sent[seat.Key]:
			delete(p.friendRequests.sent, seat.Key)
			p.saveFriend(seat, "You and "+seat.Name.String()+" are friends now")
		case received && !sent && p.friendRequests.announced[id] != seat.Key:
			p.friendRequests.announced[id] = seat.Key
			p.ShowBanner(widget.Banner{Glyph: "glyph/heart", Color: canvas.Gold, Text: seat.Name.String() + " wants to be friends: see Players"})
			p.Sounds.Play(cue.Pick)
		case known && friend.Name != seat.Name:
			p.saveFriend(seat, friend.Name.String()+" is called "+seat.Name.String()+" now")
		}
	}
}

func (p *Party) saveFriend(friend *world.Seat, message string) {
	if err := p.Player.AddFriend(friend.Key, friend.Name); err != nil {
		p.ShowBanner(widget.Banner{Glyph: "glyph/heart", Color: canvas.Bad, Text: words.AsSentence(err.Error())})
		return
	}
	p.ShowBanner(widget.Banner{Glyph: "glyph/heart", Color: canvas.Good, Text: message})
}
