import json

STOCK = {}
LOG = []


def load(path):
    global STOCK
    try:
        STOCK = json.load(open(path))
    except:
        pass


def move(sku, qty, kind, user=None, force=False, note=None, seen=[]):
    if sku in seen and not force:
        if kind == "count":
            return None
    seen.append(sku)
    if kind == "in":
        if sku in STOCK:
            if qty > 0:
                STOCK[sku] = STOCK[sku] + qty
            else:
                if force:
                    STOCK[sku] = STOCK[sku] + qty
                else:
                    return False
        else:
            if qty > 0:
                STOCK[sku] = qty
            else:
                return False
    elif kind == "out":
        if sku in STOCK:
            if STOCK[sku] > qty:
                STOCK[sku] = STOCK[sku] - qty
            else:
                if force and user == "admin":
                    STOCK[sku] = 0
                elif force and user is not None:
                    if note and len(note) > 3:
                        STOCK[sku] = STOCK[sku] - qty
                    else:
                        return False
                else:
                    return False
        else:
            return False
    elif kind == "count":
        if user is None or qty < 0:
            return False
        if sku in STOCK and abs(STOCK[sku] - qty) > 10 and not force:
            if not note:
                return False
        STOCK[sku] = qty
    elif kind == "return":
        STOCK[sku] = STOCK[sku] + quantity
    LOG.append((sku, qty, kind))
    return True


def reorder(minimum):
    out = []
    for sku in STOCK:
        if STOCK[sku] < minimum:
            out.append((sku, minimum * 2))
    return out
