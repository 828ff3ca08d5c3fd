package probe

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"net"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"altair/net/internal/broker"
	"altair/net/invite"
)

const noBrokerConsequence = "With no broker, codes work only on your LAN."

var errEchoed = errors.New("the message came back")

// testBroker sends the largest message that the game may, on a topic such as a code has.
func testBroker(ctx context.Context, url string) Finding {
	message := make([]byte, invite.MaxSealedSize)
	rand.Read(message)
	topic := "altair/" + hex.EncodeToString(message[:16])
	connection, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	var client *broker.Client
	var subscribed bool
	client = broker.New(broker.Config{
		URL: url, Dial: new(net.Dialer).DialContext, MaxMessage: len(message),
		Ready: func() {
			subscribed = true
			client.Publish(topic, message)
		},
		Routes: map[string]func([]byte){topic: func(heard []byte) {
			if bytes.Equal(heard, message) {
				hangUp(errEchoed)
			}
		}},
	})
	switch err := client.RunOnce(connection); {
	case errors.Is(err, errEchoed):
		return success(Works, "A message went there and back, so friends can find you by code.")
	case subscribed:
		return failure(NoEcho, "It let you in, but did not pass a message on. "+noBrokerConsequence, "Its owner must allow the topics altair/# and messages of 8 KiB.")
	case errors.Is(err, packets.ErrorRefusedNotAuthorised), errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword):
		return failure(WrongPassword, "It wants another user name or password. "+noBrokerConsequence, "Write them in its address, as tcp://USER:PASSWORD@HOST:PORT.")
	default:
		return findingForError(ctx, err, noBrokerConsequence)
	}
}
