"""Do our scores rank repositories as their reference scores do, and better than a glance at the README would?"""
