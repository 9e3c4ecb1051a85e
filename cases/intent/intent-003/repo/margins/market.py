from flask import Blueprint, request

from margins import blob

blueprint = Blueprint("market", __name__)


@blueprint.post("/listings")
def sell():
    blob.append("listings", {"book": request.form["book"], "price": request.form["price"]})
    return "", 201


@blueprint.post("/listings/<int:number>/buy")
def buy(number):
    raise NotImplementedError
