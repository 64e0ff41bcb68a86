"""Two guests play a game over gRPC. docs/languages.md says how to generate the modules that this imports."""

import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import grpc
from ladders.game.v1 import game_service_pb2 as game_messages
from ladders.game.v1.game_service_pb2_grpc import GameServiceStub
from ladders.prize.v1 import prize_pb2 as prize_messages
from ladders.prize.v1.prize_pb2_grpc import PrizeServiceStub


def channel(setting, default):
    # With `https_proxy` set, gRPC would send even a call to this machine through the proxy.
    return grpc.insecure_channel(os.environ.get(setting, default), [("grpc.enable_http_proxy", 0)])


games = GameServiceStub(channel("LADDERS_GAME_ADDRESS", "127.0.0.1:7402"))
prizes = PrizeServiceStub(channel("LADDERS_PRIZE_ADDRESS", "127.0.0.1:7403"))


def as_caller(guest):
    return [("authorization", f"Bearer {guest.token}")]


def play_to_the_end(guest, game_id):
    try:
        # `wait` holds a roll until the others have moved, and its number makes it safe to send again.
        for move_number in count(1):
            roll = game_messages.RollRequest(game_id=game_id, move_number=move_number, wait=True)
            games.Roll(roll, metadata=as_caller(guest))
    except grpc.RpcError as error:
        # Every refusal's message starts with its reason.
        if not error.details().startswith("GAME_OVER:"):
            raise


def watch_for_payouts(game_id):
    for batch in games.WatchGame(game_messages.WatchGameRequest(game_id=game_id)):
        for event in batch.events:
            if event.HasField("prizes_paid"):
                yield from event.prizes_paid.payouts


def main():
    guests = [games.CreatePlayer(game_messages.CreatePlayerRequest(name=name)) for name in ("Ada", "Ben")]
    request = game_messages.CreateGameRequest(auto_start_players=len(guests))
    game_id = games.CreateGame(request, metadata=as_caller(guests[0])).game.id

    for guest in guests:
        join = game_messages.JoinGameRequest(game_id=game_id, client_seed=secrets.token_hex(16))
        games.JoinGame(join, metadata=as_caller(guest))

    with ThreadPoolExecutor(len(guests)) as threads:
        list(threads.map(lambda guest: play_to_the_end(guest, game_id), guests))

    for payout in watch_for_payouts(game_id):
        winner = next(guest for guest in guests if guest.player.id == payout.player_id)
        request = prize_messages.GetWalletRequest(currency=payout.currency)
        wallet = prizes.GetWallet(request, metadata=as_caller(winner))
        print(f"{winner.player.name} won {payout.total_cents} cents, and has {wallet.balance_cents}")


if __name__ == "__main__":
    main()
