"""What the project takes from others: is it declared, current, supported, safe and allowed?"""
